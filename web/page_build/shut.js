var x,Ce,mt,M,re,Q,Se,G,Ee,ae,oe,ht,q=Symbol.for("pv"),Z={},ee=[],gt=/^m(i|n|o|s|text|space)$/,Ae=Array.isArray,Te=ee.slice,B=Object.assign;function F(t){t&&t.parentNode&&t.remove()}function K(t,e,n,r,a){var o={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:q,__v:a||++Ce,__i:-1,__u:0};return!a&&x.vnode&&x.vnode(o),o}function L(t){return t.children}function X(t,e){this.props=t,this.context=e,this.__g=0}function H(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&H(t.__,t.__i+1)}function be(t){(8&t.__g||(t.__g|=8,M.push(t),Q++))&&re==x.debounceRendering||((re=x.debounceRendering)||queueMicrotask)(ze)}function ze(){try{for(var t,e,n,r,a,o,i,l=1;M.length;)if(x.__k&&x.__k(),M.length>l&&M.sort(Se),t=M.shift(),l=M.length,t&&8&t.__g&&(a=t.__P)&&(r=(e=t.__v).__e,o=[],i=[],(n=B({constructor:q},e)).__v=e.__v+1,x.vnode&&x.vnode(n),ie(a,n,e,t.__n,a.namespaceURI,32&e.__u?[r]:null,o,r||H(e),32&e.__u,i),n.__v=e.__v,n.__.__k[n.__i]=n,Oe(o,n,i),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(p){return p&&(n.__e=p.__e)})}finally{(Q=M.length)&&(re||queueMicrotask)(ze)}}function Pe(t,e,n,r,a,o,i,l,p,f,c){var h,g,s,_,S,y,w,v=r.__k||ee;for(Ae(e)||(e=[e]),p=vt(n,e,v,p,y=e.length),h=0;h<y;h++)(s=n.__k[h])!=null&&(g=~s.__i&&v[s.__i]||Z,s.__i=h,w=ie(t,s,g,a,o,i,l,p,f,c),_=s.__e,(g.ref!=s.ref||8&g.__u)&&(g.ref&&se(g.ref,null,s,g),s.ref&&c.push(s.ref,s.__c||_,s)),S=S||_,!(4&s.__u)||s.__v&&p&&p==g.__e&&typeof s.type=="function"?typeof s.type=="function"&&w!==void 0?p=w:_&&(p=_.nextSibling):p=je(s,p,t,!g.__v),g.__&&(g.__=g.__e=null),s.__u&=-21);return n.__e=S,p}function vt(t,e,n,r,a){var o,i,l,p,f,c,h,g,s,_=n.length,S=_,y=0,w=0,v=t.__k=Array(a);for(o=0;o<a;o++)(i=e[o])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[o]=K(null,i):Ae(i)?i=v[o]=K(L,{children:i}):i.constructor===q&&i.__b?i=v[o]=K(i.type,i.props,i.key,i.ref,i.__v):v[o]=i,p=o+y,i.__=t,i.__b=t.__b+1,l=null,~(f=i.__i=xt(i,n,p,S))&&(S--,(l=n[f])&&(l.__u|=2)),l&&l.__v?(i.__u|=16,f==p-1?y--:f==p+1?y++:f!=p&&(f>p?y--:y++,w=1)):(~f||(a>_?y--:a<_&&y++),typeof i.type!="function"&&(i.__u|=4))):v[o]=null;if(w){for(c=[],h=[],o=0;o<a;o++)if((i=v[o])&&16&i.__u){for(y=0,g=c.length;y<g;)c[s=y+g>>1]<i.__i?y=s+1:g=s;c[y]=i.__i,h[o]=y+1}for(y=c.length;o--;)h[o]&&(h[o]==y?y--:v[o].__u|=4)}if(S)for(o=0;o<_;o++)!(l=n[o])||2&l.__u||(l.__e==r&&(r=H(l)),le(l,l));return r}function je(t,e,n,r){var a,o,i,l,p;if(typeof t.type=="function"){if(t.props.__P)return e;if(a=t.__k)for(o=0;o<a.length;o++)(i=a[o])&&(i.__=t,e=je(i,e,n,!1));return e}for(e&&!e.parentNode&&(e=H(t))&&!e.parentNode&&(e=null),l=t.__e,p=e;p&&p.nodeType==8;)p=p.nextSibling;for(l!=p&&(!r&&n.moveBefore&&l.parentNode?n.moveBefore(l,e):n.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function xt(t,e,n,r){var a,o=t.key,i=t.type,l=e[n],p=l&&!(2&l.__u);if(l===null&&o==null||p&&o==l.key&&i==l.type)return n;if(r>(p?1:0)){for(a=n-1;a>=0;a--)if((l=e[a])&&!(2&l.__u)&&o==l.key&&i==l.type)return a;for(a=n+1;a<e.length;a++)if((l=e[a])&&!(2&l.__u)&&o==l.key&&i==l.type)return a}return-1}function ke(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function J(t,e,n,r,a){var o,i;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||ke(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||ke(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(i=oe[e]||(oe[e]=yt(e)),(t.__a||(t.__a={}))[e]=ae,o=e!=(e=e.replace(Ee,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,i,o):t.removeEventListener(e,i,o));else{if(a=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function yt(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[G]==null)e[G]=ae++;else if(e[G]<this.__a[t])return;return n(x.event?x.event(e):e)}}}function ie(t,e,n,r,a,o,i,l,p,f){var c,h,g,s,_,S,y,w,v,E,C,d,u,m,k,A,T,O,j=e.type;if(e.constructor!==q)return null;128&n.__u&&(p=32&n.__u,c=n.__c.__z)&&(e.__u|=p,h=o=[],c.nodeType==8?l=Y(c,o):o.push(c),l=o[0]||l),(c=x.__b)&&c(e);e:if(typeof j=="function"){g=i.length;try{if(w=e.props,v=(c=j.prototype)&&c.render,E=(c=j.contextType)&&r[c.__c],C=c?E?E.props.value:c.__:r,(s=n.__c)?(e.__c=s,2&s.__g&&(s.__g|=1)):(v?e.__c=s=new j(w,C):(e.__c=s=new X(w,C),s.constructor=j,s.render=bt),E&&E.sub(s),s.state||(s.state={}),s.__n=r,s.__g|=8,s.__h=[],s.__k=[]),v&&(s.__s||(s.__s=s.state),j.getDerivedStateFromProps&&(s.__s==s.state&&(s.__s=B({},s.__s)),B(s.__s,j.getDerivedStateFromProps(w,s.__s)))),_=s.props,S=s.state,s.__v=e,n.__c){if(w!==_&&v&&!j.getDerivedStateFromProps&&s.componentWillReceiveProps&&s.componentWillReceiveProps(w,C),e.__v==n.__v&&!(8&s.__g)||!(4&s.__g)&&s.shouldComponentUpdate&&s.shouldComponentUpdate(w,s.__s,C)===!1){e.__v!=n.__v&&(s.props=w,s.state=s.__s,s.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(P){P&&(P.__=e)}),ee.push.apply(s.__h,s.__k),s.__k=[],s.__h.length&&i.push(s),l=H(n);break e}s.componentWillUpdate&&s.componentWillUpdate(w,s.__s,C),v&&s.componentDidUpdate&&s.__h.push(function(){s.componentDidUpdate(_,S,y)})}else v&&!j.getDerivedStateFromProps&&s.componentWillMount&&s.componentWillMount(),v&&s.componentDidMount&&s.__h.push(s.componentDidMount);s.context=C,s.props=w,s.__P=t,s.__g&=-5,d=x.__r,u=v?1:25;do s.__g&=-9,d&&d(e),c=s.render(s.props,s.state=s.__s,s.context);while(8&s.__g&&--u);v&&(ee.push.apply(s.__h,s.__k),s.__k=[]),s.state=s.__s,s.getChildContext&&(r=B({},r,s.getChildContext())),v&&n.__c&&s.getSnapshotBeforeUpdate&&(y=s.getSnapshotBeforeUpdate(_,S)),m=c&&c.type===L&&c.key==null?c.props.children:c,w.__P&&(c=l,a=(t=w.__P).namespaceURI,p=o=null,n.props&&n.props.__P!=t&&(n.__k.some(function(P){P&&le(P,P)}),n.__k=null),l=n.__k&&H(n,0)),l=Pe(t,m,e,n,r,a,o,i,l,p,f),w.__P&&(e.__e=null,l=c),e.__u&=-161,h&&h.some(F),s.__h.length&&i.push(s),1&s.__g&&(s.__g&=-4)}catch(P){if(i.length=g,e.__v=null,p||o)if(P&&P.then){if(e.__u|=128|p,o){for(~(T=o.indexOf(l||void 0))||(T=o.length);(O=o[T-1])&&O.nodeType==8;)T--;for(;T<o.length;T++)if(O=o[T])if(o[T]=null,k){if(O==A)break}else{if(O.nodeType!=8)break;O.data.startsWith("$s")&&(A=Y(k=O))}}if(!k){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;k=l}(c=Y(k=e.__c.__z||(e.__c.__z=k)))?(e.__e=k,l=c):e.__e=l,l=l&&l.nextSibling}else o&&o.some(F);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(D){D&&(D.__=e)}),P&&P.then||Ne(e),(c=n.__c)&&c.__v!=e&&((e.__c=c).__v=e),x.__e(P,e,n)}}else l=e.__e=wt(n.__e,e,n,r,a,o,i,p,f,t);return(c=x.diffed)&&c(e),l}function Y(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Ne(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Ne))}function Oe(t,e,n){for(var r=0;r<n.length;)se(n[r++],n[r++],n[r++]);x.__c&&x.__c(e,t),t.some(function(a){try{t=a.__h,a.__h=[],t.some(function(o){o.call(a)})}catch(o){x.__e(o,a.__v)}})}function wt(t,e,n,r,a,o,i,l,p,f){var c,h,g,s,_,S,y,w,v=n.props||Z,E=e.props,C=e.type;if(C=="svg"?a="http://www.w3.org/2000/svg":C=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((_=o[c])&&(C?_.localName==C:_.nodeType==3)){t=_,o[c]=null;break}}if(!t){if(w=f.ownerDocument||document,!C)return w.createTextNode(E);t=w.createElementNS(a,C,E.is?E:f),l&&(x.__m&&x.__m(e,o),l=!1),o=null}if(C){if(f=C=="template"&&t.content||t,o=C=="textarea"&&E.defaultValue!=null?null:o&&Te.call(f.childNodes),!l&&o)for(v={},c=0;c<t.attributes.length;c++)v[(_=t.attributes[c]).name]=_.value;for(c in v)_=v[c],c=="dangerouslySetInnerHTML"?g=_:c=="children"||c in E||c=="value"&&"defaultValue"in E||c=="checked"&&"defaultChecked"in E||J(t,c,null,_,a);for(c in E)_=E[c],c=="children"?s=_:c=="dangerouslySetInnerHTML"?h=_:c=="value"?S=_:c=="checked"?y=_:l&&typeof _!="function"||v[c]===_||J(t,c,_,v[c],a);h?(l||g&&(h.__html==g.__html||h.__html==t.innerHTML)||(t.innerHTML=h.__html),e.__k=[]):(g&&(t.textContent=""),(C=="foreignObject"||a=="http://www.w3.org/1998/Math/MathML"&&gt.test(C))&&(a="http://www.w3.org/1999/xhtml"),Pe(f,s,e,n,r,a,o,i,o?o[0]:n.__k&&H(n,0),l,p),o&&o.some(F)),l&&C!="textarea"||(c="value",C=="progress"&&S==null?t.removeAttribute(c):S==null||S===t[c]&&(C!="progress"||S)||J(t,c,S,v[c],a),c="checked",y!=null&&y!=t[c]&&J(t,c,y,v[c],a))}else v===E||l&&t.data==E||(t.data=E);return t}function se(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(a){x.__e(a,n)}}function le(t,e,n){var r,a,o,i;if(x.unmount&&x.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||se(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){x.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(i=0;i<r.length;i++)r[i]&&le(r[i],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(a=Y(r,o=[]))&&(r==t.__e&&o.some(F),F(a),F(r)),F(t.__e)),t.__e=t.__c=t.__=null}function bt(t,e,n){return this.constructor(t,n)}function De(t,e){var n,r,a,o;x.__&&x.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=K(L,{children:[t]}),a=[],o=[],ie(e,e.__k,r||Z,Z,e.namespaceURI,r?null:e.firstChild?Te.call(e.childNodes):null,a,r?r.__e:e.firstChild,n,o),Oe(a,e.__k,o),e.__k.props.children=null}x={__e:function(t,e,n,r){for(var a,o,i;e=e.__;)if((a=e.__c)&&(e=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((i=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(t)),a.componentDidCatch&&(a.componentDidCatch(t,r||{}),i=1),i&&8&a.__g)return void(a.__g|=2)}catch(l){t=l}}throw Q=0,t}},Ce=0,mt=function(t){return t!=null&&t.constructor===q},X.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=B({},this.state)),typeof t=="function"&&(t=t(B({},n),this.props)),t&&(B(n,t),this.__v&&(e&&this.__k.push(e),be(this)))},X.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),be(this))},X.prototype.render=L,M=[],Q=0,Se=function(t,e){return t.__v.__b-e.__v.__b},G=Symbol(),Ee=/(PointerCapture)$|Capture$/i,ae=0,oe={},ht=0;var qe,N,Ie,Me=Object.is,ce=0,Ue=[],te=[],z=x,Re=z.__r,Fe=z.diffed,Be=z.__c,He=z.unmount;function kt(t){var e=qe++;z.__h&&z.__h(N,e,ce||t),ce=0;var n=N.__H||(N.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function ue(t){return ce=1,Ct(Ve,t)}function Ct(t,e,n){var r,a=kt(2);return a.t=t,a.__c||(a.__=[n?n(e):Ve(void 0,e),function(o){var i=(a.__N||a.__)[0],l=a.t(i,o);Me(i,l)||(a.__N=[l,a.__[1]],a.__c.setState({}))}],a.__c=N,N.__f||(N.__f=!0,N.shouldComponentUpdate=(r=N.shouldComponentUpdate,function(o,i,l){var p=this.__H;if(!p)return!0;var f=!1,c=this.props!=o;if(p.__.some(function(g){g.__N&&(f=!0,Me(g.__[0],g.__N[0])||(c=!0))}),r){var h=r.call(this,o,i,l);return f?h||c:h}return!f||c}))),a.__}function We(t){for(var e,n=[],r=function(){try{U(e)}catch(a){t?z.__e(a,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw a},n.push(e))}};e=te.shift();)r();te=n}function St(){var t;do for(We(1);t=Ue.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(U),e.__h.some(de),e.__h=[]}catch(n){e.__h=[],z.__e(n,t.__v)}}while(te.length)}z.__k=We,z.__r=function(t){Re&&Re(t);var e=t.__c,n=e.__H;n&&(N==e?e.__h=[]:(n.__h.some(U),n.__h.some(de)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),N=e,qe=0},z.diffed=function(t){Fe&&Fe(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Le(Ue.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),N=null},z.__c=function(t,e){e.some(function(n){try{n.__h.some(U),n.__h=n.__h.filter(function(r){return!r.__||de(r)})}catch(r){n.__h=[function(){throw r}]}}),Be&&Be(t,e)},z.unmount=function(t){He&&He(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(a){try{if(a.__P&&a.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}a.__P=n,Le(te.push(a))}else U(a)}catch(o){e=o}}),r.__H=void 0,e&&z.__e(e,r.__v))};var $e=typeof requestAnimationFrame=="function";function Et(t){var e=function(){clearTimeout(n),$e&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=$e&&requestAnimationFrame(e)}function Le(t){t!=1&&Ie==z.requestAnimationFrame||((Ie=z.requestAnimationFrame)||Et)(St)}function U(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function de(t){t.__c=t.__()}function Ve(t,e){return typeof e=="function"?e(t):e}var pe="[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]",At=new RegExp(pe,"u"),ln=new RegExp(`(\\p{L}|${pe} )$`,"u"),cn=new RegExp(`^(\\p{L}| ${pe})`,"u");function Je(t){return At.test(t)?`\u2068${t}\u2069`:t}var Ge=JSON.parse(document.getElementById("words").textContent),Tt=/\{(\w+)(?::([^}]+))?\}/;function I(t,e){return zt(t,e).join("")}function zt(t,e){let[n,...r]=Ge.templates[t].split(Tt),a=[n];for(;r.length;){let[o,i,l]=r.splice(0,3),p=e[o];if(p===void 0)throw new Error(`${t} needs ${o}`);i?a.push(Pt(i.split("/"),p),l):a.push(typeof p=="string"?Je(p):p,l)}return a}function Pt(t,e){let n=t.find(a=>a.startsWith(`${e}=`))?.replace(/^\d+=/,""),r=Ge.grammar.plural_forms[Math.min(e,100+e%100)];return(n??t.filter(a=>!/^\d+=/.test(a))[r]??t.at(-1)).replaceAll("#",e)}var jt=Symbol.for("pv"),Nt=0;function b(t,e,n,r,a,o){e||(e={});var i,l,p=e;if("ref"in p&&typeof t!="function")for(l in p={},e)l=="ref"?i=e[l]:p[l]=e[l];var f={type:t,props:p,key:n,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:jt,__v:--Nt,__i:-1,__u:0};return(a||o)&&(f.__source=a,f.__self=o),x.vnode&&x.vnode(f),f}function Ke({id:t}){return b("span",{class:"art","data-art":t,"aria-hidden":"true"})}function Xe({kind:t,children:e}){return b("div",{class:`banner ${t}`,role:"status",children:e})}var W=class extends Error{constructor(e,n){super(e),this.name="ParseError",this.type=n.type,this.field=n.field,this.value=n.value,this.line=n.line}},Ye=10,Ot=13,$=32;function fe(t){}function et(t){if(typeof t=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");let{onEvent:e=fe,onError:n=fe,onRetry:r=fe,onComment:a,maxBufferSize:o}=t,i=[],l=0,p=!0,f,c,h,g=!1;function s(d){if(g)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(p&&(p=!1,d.charCodeAt(0)===239&&d.charCodeAt(1)===187&&d.charCodeAt(2)===191&&(d=d.slice(3))),i.length===0){let k=S(d);k!==""&&(i.push(k),l=k.length),_();return}if(d.indexOf(`
`)===-1&&d.indexOf("\r")===-1){i.push(d),l+=d.length,_();return}i.push(d);let u=i.join("");i.length=0,l=0;let m=S(u);m!==""&&(i.push(m),l=m.length),_()}function _(){return g?!0:o===void 0||l+(c===void 0?0:c.length-1)<=o?!1:(g=!0,i.length=0,l=0,f=void 0,c=void 0,h=void 0,n(new W(`Buffered data exceeded max buffer size of ${o} characters`,{type:"max-buffer-size-exceeded"})),!0)}function S(d){let u=0;if(d.indexOf("\r")===-1){let m=d.indexOf(`
`,u);for(;m!==-1;){if(u===m){c!==void 0&&e({id:f,event:h,data:o===void 0?c:c.slice(0,-1)}),f=void 0,c=void 0,h=void 0,u=m+1,m=d.indexOf(`
`,u);continue}let k=d.charCodeAt(u);if(Qe(d,u,k)){let A=d.charCodeAt(u+5)===$?u+6:u+5,T=d.slice(A,m);if(c===void 0&&d.charCodeAt(m+1)===Ye){e({id:f,event:h,data:T}),f=void 0,c=void 0,h=void 0,u=m+2,m=d.indexOf(`
`,u);continue}w(T)}else Ze(d,u,k)?h=d.slice(d.charCodeAt(u+6)===$?u+7:u+6,m)||void 0:y(d,u,m);if(o!==void 0&&_())return"";u=m+1,m=d.indexOf(`
`,u)}return d.slice(u)}for(;u<d.length;){let m=d.indexOf("\r",u),k=d.indexOf(`
`,u),A=-1;if(m!==-1&&k!==-1?A=m<k?m:k:m!==-1?m===d.length-1?A=-1:A=m:k!==-1&&(A=k),A===-1)break;if(y(d,u,A),o!==void 0&&_())return"";u=A+1,d.charCodeAt(u-1)===Ot&&d.charCodeAt(u)===Ye&&u++}return d.slice(u)}function y(d,u,m){if(u===m){E();return}let k=d.charCodeAt(u);if(Qe(d,u,k)){let D=d.charCodeAt(u+5)===$?u+6:u+5,_t=d.slice(D,m);w(_t);return}if(Ze(d,u,k)){h=d.slice(d.charCodeAt(u+6)===$?u+7:u+6,m)||void 0;return}if(k===105&&d.charCodeAt(u+1)===100&&d.charCodeAt(u+2)===58){let D=d.slice(d.charCodeAt(u+3)===$?u+4:u+3,m);D.includes("\0")||(f=D);return}if(k===58){if(a){let D=d.slice(u,m);a(D.slice(d.charCodeAt(u+1)===$?2:1))}return}let A=d.slice(u,m),T=A.indexOf(":");if(T===-1){v(A,"",A);return}let O=A.slice(0,T),j=A.charCodeAt(T+1)===$?2:1,P=A.slice(T+j);v(O,P,A)}function w(d){if(o===void 0){c=c===void 0?d:c+`
`+d;return}let u=c??"";c=u+(u.length+d.length<=o?[d,`
`].join(""):d+`
`)}function v(d,u,m){switch(d){case"event":h=u||void 0;break;case"data":w(u);break;case"id":u.includes("\0")||(f=u);break;case"retry":/^\d+$/.test(u)?r(parseInt(u,10)):n(new W(`Invalid \`retry\` value: "${u}"`,{type:"invalid-retry",value:u,line:m}));break;default:n(new W(`Unknown field "${d.length>20?`${d.slice(0,20)}\u2026`:d}"`,{type:"unknown-field",field:d,value:u,line:m}));break}}function E(){c!==void 0&&e({id:f,event:h,data:o===void 0?c:c.slice(0,-1)}),f=void 0,c=void 0,h=void 0}function C(d={}){if(d.consume&&i.length>0){let u=i.join("");y(u,0,u.length)}p=!0,f=void 0,c=void 0,h=void 0,i.length=0,l=0,g=!1}return{feed:s,reset:C}}function Qe(t,e,n){return n===100&&t.charCodeAt(e+1)===97&&t.charCodeAt(e+2)===116&&t.charCodeAt(e+3)===97&&t.charCodeAt(e+4)===58}function Ze(t,e,n){return n===101&&t.charCodeAt(e+1)===118&&t.charCodeAt(e+2)===101&&t.charCodeAt(e+3)===110&&t.charCodeAt(e+4)===116&&t.charCodeAt(e+5)===58}var Dt=1e4,tt=Promise.resolve(),It={silenceMs:15e3,request(t,e,n){if(t==="GET")return nt(e);let r=tt.then(()=>nt(e,rt(n)));return tt=r.catch(()=>{}),r},readViews(t,{signal:e,onBytes:n,onView:r}){let a=o=>r(o,o.table);return Rt(t,{},{signal:e,onBytes:n,onData:o=>a(JSON.parse(o))})}};var Mt=(t,e)=>fetch(t,e);function _e(t,e,{atOnce:n=!1}={}){return It.request("POST",t,e,{atOnce:n})}async function Rt(t,e,{signal:n,onData:r,onBytes:a=()=>{}}){let o=await Mt(t,{...rt(e),signal:n});if(!o.ok)return;let i=et({onEvent:({event:f,data:c})=>f||r(c)}),[l,p]=[o.body.getReader(),new TextDecoder];for(let f;!(f=await l.read()).done&&!n.aborted;)a(),i.feed(p.decode(f.value,{stream:!0}))}async function nt(t,e={}){let n,r;try{n=await fetch(t,{...e,signal:Ft(Dt)}),r=await n.json()}catch{throw new Error(I("unreachable"))}if(!n.ok)throw new Error(r.error);return r}function rt(t){return{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(t)}}function Ft(t){let e=new AbortController;return setTimeout(()=>e.abort(),t),e.signal}var Bt=450;var ge=document.documentElement,ot,me=0,ve=!1,he=null;function Ht({clientX:t,clientY:e}){if(!he||performance.now()>=he.ends)return!1;let{left:n,right:r,top:a,bottom:o}=he.place;return t>=n&&t<=r&&e>=a&&e<=o}function $t(t){ve=!0,me=Math.max(me,performance.now()+t),ge.classList.add("resting"),clearTimeout(ot),ot=setTimeout(()=>ge.classList.remove("resting"),me-performance.now())}function Lt(t){ve=!1,ge.classList.contains("resting")&&!t.target.closest("header, input, textarea, .steady")&&$t(Bt)}function qt(t){!(ve||Ht(t))||!t.detail||t.target.closest(".steady")||(t.preventDefault(),t.stopPropagation())}addEventListener("pointerdown",Lt,{capture:!0});addEventListener("click",qt,{capture:!0});function xe(t){return b("button",{type:"button",...t})}function at({onValues:t,children:e}){return b("form",{onSubmit:r=>{r.preventDefault(),t(Object.fromEntries(new FormData(r.target)))},children:e})}function it({label:t,...e}){return b("label",{class:"field",children:[b("span",{children:t}),b("input",{autoComplete:"off",autoCorrect:"off",spellcheck:!1,dir:"auto",...e})]})}function st(t){return b("button",{type:"submit",class:"primary",...t})}var lt=document.getElementById("page"),R=new WeakMap,we=new Set,ne=new WeakMap,ye=!1,V=new MutationObserver(ut);V.observe(lt,{subtree:!0,childList:!0,characterData:!0});x.debounceRendering=t=>queueMicrotask(()=>dt(t));function ct(t){dt(()=>De(t,lt))}function dt(t){if(ye)return t();ut(V.takeRecords()),we.forEach(Ut),we.clear(),V.takeRecords(),ye=!0;try{t()}finally{ye=!1,Wt(V.takeRecords()),V.takeRecords()}}function ut(t){for(let{target:e}of t){let n=e;for(;n&&!(n instanceof Element&&R.has(n));)n=n.parentNode;n&&we.add(n)}}function Ut(t){let e=R.get(t),n=[...t.childNodes],[r,a]=[n.filter(i=>e.includes(i)),e.filter(i=>!n.includes(i))];ne.set(t,n.filter(i=>!e.includes(i)));let o=e.filter(i=>r.includes(i)).every((i,l)=>i===r[l]);if(o&&a.every(i=>i instanceof Text&&!i.isConnected))for(let i of a)i.data="";else ft(t);e.reduceRight((i,l)=>o&&r.includes(l)?l:t.insertBefore(l,i),null)}function Wt(t){let e=new Set;for(let{type:n,target:r,addedNodes:a}of t)n==="characterData"&&R.set(r,r.data),a.forEach(pt),e.add(n==="characterData"?r.parentNode:r);e.delete(null);for(let n of e)ne.has(n)&&ft(n),R.set(n,[...n.childNodes])}function pt(t){R.has(t)||(R.set(t,t instanceof Text?t.data:[...t.childNodes]),t.childNodes.forEach(pt))}function ft(t){for(let e of ne.get(t))e.remove();ne.delete(t);for(let e of R.get(t))e instanceof Text&&(e.data=R.get(e))}function Vt({reason:t,takesCode:e}){let[n,r]=ue(!1);return b("main",{class:"centred",children:[b(Ke,{id:"back"}),b("h1",{children:I("shut.title")}),b("p",{children:t}),n?b(Jt,{}):b(xe,{onClick:()=>location.reload(),children:I("shut.again")}),e&&!n&&b(xe,{onClick:()=>r(!0),children:I("call.code.have_one")})]})}function Jt(){let[t,e]=ue("");return b(at,{onValues:r=>_e("/api/rejoin",r).then(()=>location.replace("/"),({message:a})=>e(a)),children:[b(it,{label:I("call.code.field"),name:"code",autoCapitalize:"characters",enterKeyHint:"go",autofocus:!0}),t&&b(Xe,{kind:"offline",children:t}),b(st,{children:I("call.code.use")})]})}var{reason:Gt,takesCode:Kt}=document.getElementById("page").dataset;ct(b(Vt,{reason:Gt,takesCode:Kt!==void 0}));
/*! preact
The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! eventsource-parser
MIT License

Copyright (c) 2026 Espen Hovlandsdal <espen@hovlandsdal.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! fflate
MIT License

Copyright (c) 2026 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.*/
/*! @noble/ciphers
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)
Copyright (c) 2016 Thomas Pornin <pornin@bolet.org>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/curves
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/hashes
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
